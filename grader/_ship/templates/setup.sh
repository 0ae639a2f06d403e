#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image.
set -euo pipefail
umask 022
root="${AUTOGRADER_ROOT:-/autograder}"
home="$root/guesslab"

if ! python3 -c 'import ctypes, ensurepip; ctypes.CDLL("libseccomp.so.2")' 2>/dev/null; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y python3 python3-venv libseccomp2
fi
if ! python3 -c 'import sys; sys.exit(sys.version_info < (3, 10))'; then
    echo "The grader needs Python 3.10 or later. Choose Ubuntu 22.04 or later as the base image." >&2
    exit 1
fi

# Its own environment, since Gradescope's harness runs on the system's Python.
python3 -m venv "$home/venv"
"$home/venv/bin/python" -I -m pip install --quiet --disable-pip-version-check --no-cache-dir \
    -r "$root/source/requirements.txt" "$root"/source/guesslab-*.whl

# The public parts of the course's own assignment must stay readable once source/ is locked.
if [ -d "$root/source/@OWN@" ]; then
    cp -R "$root/source/@OWN@" "$home/"
    chmod -R a+rX "$home/assignments"
fi

# An assignment that cannot be loaded here stops the build, not a student.
"$home/venv/bin/python" -I -m grader start "$home/starter" --settings "$root/source/course.toml" \
    --assignment '@NAME@' >/dev/null
echo "The autograder for @NAME@ is ready."
