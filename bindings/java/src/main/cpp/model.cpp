// The native methods for models and for the library's names.
#include "bridge.hpp"

using namespace hmmseg::jni;

NATIVE_METHOD(jstring, version)(JNIEnv* env, jclass) {
  return env->NewStringUTF(hmmseg_version());
}

NATIVE_METHOD(jstring, optionName)(JNIEnv* env, jclass, jint index) {
  const char* name = hmmseg_options_name(index);
  return name != nullptr ? env->NewStringUTF(name) : nullptr;
}

NATIVE_METHOD(jstring, typeName)(JNIEnv* env, jclass, jint type) {
  const char* name = hmmseg_token_type_name(type);
  return name != nullptr ? env->NewStringUTF(name) : nullptr;
}

NATIVE_METHOD(jlong, builtInModel)(JNIEnv* env, jclass native) {
  return guarded(env, native, [](hmmseg_error* error) {
    hmmseg_model* model = nullptr;
    hmmseg_model_default(&model, error);
    return to_handle(model);
  });
}

NATIVE_METHOD(jlong, readModel)(JNIEnv* env, jclass native, jbyteArray data, jbyteArray name) {
  return guarded(env, native, [&](hmmseg_error* error) {
    const std::string bytes = to_string(env, data);
    hmmseg_model* model = nullptr;
    hmmseg_model_read(bytes.data(), bytes.size(), to_string(env, name).c_str(), &model, error);
    return to_handle(model);
  });
}

NATIVE_METHOD(jlong, addDictionary)
(JNIEnv* env, jclass native, jlong base, jbyteArray text, jbyteArray name) {
  return guarded(env, native, [&](hmmseg_error* error) {
    const std::string lines = to_string(env, text);
    hmmseg_model* model = nullptr;
    hmmseg_model_add_dictionary(from_handle<hmmseg_model>(base), lines.data(), lines.size(),
                                to_string(env, name).c_str(), &model, error);
    return to_handle(model);
  });
}

NATIVE_METHOD(jlong, modelFingerprint)(JNIEnv*, jclass, jlong model) {
  return static_cast<jlong>(hmmseg_model_fingerprint(from_handle<hmmseg_model>(model)));
}

NATIVE_METHOD(jlong, retainModel)(JNIEnv*, jclass, jlong model) {
  return to_handle(hmmseg_model_retain(from_handle<hmmseg_model>(model)));
}

NATIVE_METHOD(void, releaseModel)(JNIEnv*, jclass, jlong model) {
  hmmseg_model_release(from_handle<hmmseg_model>(model));
}
