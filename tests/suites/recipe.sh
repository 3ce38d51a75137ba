#!/usr/bin/env bash
# The teacher's own logic, the training options that the recipe needs, and the model that it made.
# shellcheck source=tests/support/suite.sh
source tests/support/suite.sh
python_env numpy

PATH=$HMMSEG_BUILD/bin:$PATH PYTHONPATH=recipe pytest --quiet -p no:cacheprovider tests/recipe
