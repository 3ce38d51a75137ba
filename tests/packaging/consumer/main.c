#include <hmmseg.h>
#include <stdio.h>
#include <string.h>

int main(void) {
  const char* text = "喜欢音乐，ＯＫ";
  hmmseg_error error;
  hmmseg_tokenizer* tokenizer;
  hmmseg_result result;
  if (hmmseg_tokenizer_new(NULL, NULL, &tokenizer, &error) ||
      hmmseg_tokenize(tokenizer, text, strlen(text), HMMSEG_UTF8, &result, &error)) {
    fprintf(stderr, "%s\n", error.message);
    return 1;
  }
  for (size_t i = 0; i < result.token_count; ++i) {
    const hmmseg_token* token = &result.tokens[i];
    printf("[%.*s]", (int)token->term_length, (const char*)result.terms + token->term_offset);
  }
  hmmseg_tokenizer_free(tokenizer);
  return 0;
}
