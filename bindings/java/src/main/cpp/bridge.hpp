// What the native methods of org.hmmseg.Native share: handles, strings and errors.
#pragma once

#include <hmmseg.h>
#include <jni.h>

#include <cstring>
#include <exception>
#include <string>
#include <type_traits>

#define NATIVE_METHOD(type, name) extern "C" JNIEXPORT type JNICALL Java_org_hmmseg_Native_##name

namespace hmmseg::jni {

template <typename T>
T* from_handle(jlong handle) {
  return reinterpret_cast<T*>(handle);  // NOLINT(performance-no-int-to-ptr)
}

inline jlong to_handle(const void* pointer) {
  return reinterpret_cast<jlong>(pointer);
}

// Strings cross as bytes, since JNI's own "UTF-8" mangles characters beyond U+FFFF.
inline std::string to_string(JNIEnv* env, jbyteArray bytes) {
  const jsize size = env->GetArrayLength(bytes);
  std::string string(size, '\0');
  env->GetByteArrayRegion(bytes, 0, size, reinterpret_cast<jbyte*>(string.data()));
  return string;
}

inline void raise(JNIEnv* env, jclass native, hmmseg_status status, const char* message) {
  jmethodID fail = env->GetStaticMethodID(native, "fail", "(I[B)V");
  const auto size = static_cast<jsize>(std::strlen(message));
  jbyteArray bytes = fail != nullptr ? env->NewByteArray(size) : nullptr;
  if (bytes != nullptr) {  // otherwise the JVM has an exception of its own pending
    env->SetByteArrayRegion(bytes, 0, size, reinterpret_cast<const jbyte*>(message));
    env->CallStaticVoidMethod(native, fail, status, bytes);
  }
}

// Runs `body`, which is given an error to fill. A failure becomes an HmmsegException.
template <typename Body>
auto guarded(JNIEnv* env, jclass native, Body body) noexcept {
  using Result = std::invoke_result_t<Body, hmmseg_error*>;
  hmmseg_error error;
  error.status = HMMSEG_OK;
  try {
    const Result result = body(&error);
    if (error.status != HMMSEG_OK) {
      raise(env, native, error.status, error.message);
    }
    return result;
  } catch (const std::exception&) {  // only buffers and strings throw here
    raise(env, native, HMMSEG_ERROR_MEMORY, "out of memory");
    return Result{};
  }
}

}  // namespace hmmseg::jni
