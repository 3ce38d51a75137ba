/* Guesses the weather from umbrellas, then lets Baum-Welch fit the model to them. */
#include <hmmseg.h>
#include <stdio.h>

static int show(void* context, uint32_t iteration, double log_likelihood, int converged) {
  (void)context;
  printf("after %u updates: %f%s\n", (unsigned)iteration, log_likelihood,
         converged ? ", converged" : "");
  return 0;
}

int main(void) {
  const char* const states[] = {"Sunny", "Rainy"};
  const char* const symbols[] = {"NoUmbrella", "Umbrella"};
  const double start[] = {.6, .4};
  const double transition[] = {.7, .3, .4, .6};
  const double emission[] = {.8, .2, .3, .7};
  const hmmseg_hmm_parameters parameters = {2, 2, states, symbols, start, transition, emission};

  const int32_t seen[] = {1, 0, 1, 0};
  const size_t length = 4;
  const hmmseg_hmm_sequences sequences = {1, &length, seen, NULL};

  hmmseg_error error;
  hmmseg_hmm* hmm = NULL;
  hmmseg_hmm* fitted = NULL;
  int32_t path[4];
  double log_probability;
  const int failed = hmmseg_hmm_new(&parameters, &hmm, &error) ||
                     hmmseg_hmm_viterbi(hmm, seen, length, path, &log_probability, &error) ||
                     hmmseg_hmm_fit(hmm, &sequences, 5, 1e-4, 0, show, NULL, &fitted, &error);
  if (failed) {
    fprintf(stderr, "%s\n", error.message);
  } else {
    for (size_t t = 0; t < length; ++t) {
      printf("%s ", states[path[t]]);
    }
    printf("has log probability %f\n", log_probability);
    printf("fitted P(Umbrella | Rainy) = %f\n", hmmseg_hmm_get(fitted)->emission[3]);
  }
  hmmseg_hmm_free(fitted);
  hmmseg_hmm_free(hmm);
  return failed;
}
