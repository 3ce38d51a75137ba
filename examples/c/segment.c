/* Cuts a sentence into words, with one word of the user's own. */
#include <hmmseg.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char** argv) {
  const char* const text = argc > 1 ? argv[1] : "我喜欢看热辣滚烫，也用iPhone15听音乐。";
  const char* const words = "热辣滚烫\n";

  hmmseg_error error;
  hmmseg_model* model = NULL;
  hmmseg_tokenizer* tokenizer = NULL;
  hmmseg_result result;
  const int failed =
      hmmseg_model_add_dictionary(NULL, words, strlen(words), "my words", &model, &error) ||
      hmmseg_tokenizer_new(model, NULL, &tokenizer, &error) ||
      hmmseg_tokenize(tokenizer, text, strlen(text), HMMSEG_UTF8, &result, &error);
  if (failed) {
    fprintf(stderr, "%s\n", error.message);
  } else {
    for (size_t i = 0; i < result.token_count; ++i) {
      const hmmseg_token token = result.tokens[i];
      printf("%.*s\tbytes %u to %u\t%s\n", (int)token.term_length,
             (const char*)result.terms + token.term_offset, (unsigned)token.start_offset,
             (unsigned)token.end_offset, hmmseg_token_type_name(token.type));
    }
  }
  hmmseg_tokenizer_free(tokenizer);
  hmmseg_model_release(model);
  return failed;
}
