# Part of the BuilderKit project, under the Apache License v2.0 with LLVM
# Exceptions. See LICENSE.txt for license information.
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#
# Usage: install-python.sh SOURCE_DIR PYTHON SCRIPT wheel|git

# shellcheck source=test/Integration/Inputs/common.sh
. "$(dirname "$0")/common.sh"
python=$2
unset PYTHONPATH
make_repository
options=(--no-build-isolation --no-index --no-deps
  -Cbuild-dir="$work/build" -Ccmake.build-type=None)
if [ "$4" = git ]; then
  options+=(-Ccmake.define.BUILDERKIT_TABLEGEN="$(command -v builderkit-tblgen)")
fi

if [ "$4" = wheel ]; then
  quietly "$python" -m pip wheel "${options[@]}" -w wheels ./repository/python
  quietly "$python" -m pip install --no-index --target site wheels/*.whl
else
  quietly "$python" -m pip install "${options[@]}" --target site "git+$url#subdirectory=python"
fi
test -f site/builderkit/py.typed
PYTHONPATH=site "$python" "$3"
