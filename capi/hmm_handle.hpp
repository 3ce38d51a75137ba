// The general HMM behind its handle.
#pragma once

#include "guard.hpp"
#include "hmm/hmm.hpp"

namespace hmmseg::capi {

// C's view of a list of names, which must outlive it.
std::vector<const char*> c_strings(const std::vector<std::string>& names);

hmm::Names names_of(const hmmseg_hmm_parameters* shape, bool with_symbols = true);

}  // namespace hmmseg::capi

struct hmmseg_hmm {
  explicit hmmseg_hmm(hmmseg::hmm::Hmm made);
  hmmseg_hmm(const hmmseg_hmm&) = delete;
  hmmseg_hmm& operator=(const hmmseg_hmm&) = delete;

  const hmmseg::hmm::Hmm model;
  const std::vector<const char*> states;
  const std::vector<const char*> symbols;
  const hmmseg_hmm_parameters view;
};
