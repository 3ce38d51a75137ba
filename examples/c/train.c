/* Counts a classic model from three sentences, shows it, and asks it why it cuts a text. */
#include <hmmseg.h>
#include <stdio.h>
#include <string.h>

int main(void) {
  const char* const sentences[] = {"我 喜欢 看 热辣滚烫 。", "我 喜欢 看 喜剧片 。",
                                   "这部 电影 很 好看 ！ ！"};
  const char* const text = "我很喜欢看电影";

  hmmseg_error error;
  hmmseg_trainer* trainer = NULL;
  hmmseg_model* model = NULL;
  char* info = NULL;
  char* explanation = NULL;
  /* "perceptron" would make a context model of the same calls. */
  int failed = hmmseg_trainer_new("counts", NULL, &trainer, &error);
  for (size_t i = 0; i < 3 && !failed; ++i) {
    failed = hmmseg_trainer_add_sentence(trainer, sentences[i], strlen(sentences[i]), &error);
  }
  failed = failed || hmmseg_trainer_run(trainer, NULL, NULL, &model, &error) ||
           hmmseg_model_info(model, "table", &info, &error) ||
           hmmseg_explain(model, text, strlen(text), "table", &explanation, &error);
  if (failed) {
    fprintf(stderr, "%s\n", error.message);
  } else {
    printf("%s\n%s", info, explanation);
  }
  hmmseg_string_free(explanation);
  hmmseg_string_free(info);
  hmmseg_model_release(model);
  hmmseg_trainer_free(trainer);
  return failed;
}
