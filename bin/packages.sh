# shellcheck shell=bash
# Sourced by the project's scripts: finds the system packages that are missing, and installs them where it can.
# A need is written PROBE:PACKAGE, where PROBE is a command or a shared library, and PACKAGE is Debian's name.

# shellcheck disable=SC2034
opengl_needs=(libGL.so.1:libgl1 libEGL.so.1:libegl1 libEGL_:libegl-mesa0 libEGL_:libgl1-mesa-dri)
build_needs=(mvn:maven)
[ -n "${JAVA_HOME:-}" ] || build_needs+=(javac:default-jdk-headless)

# Prints the packages of the needs that are not met. Libraries are looked for only where ldconfig can list them.
missing_packages() {
  local need probe libraries
  libraries=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) || libraries=
  for need; do
    probe=${need%%:*}
    case $probe in
      lib*) [[ -z $libraries || $libraries == *"$probe"* ]] ;;
      *) command -v "$probe" >/dev/null ;;
    esac || printf '%s ' "${need#*:}"
  done
}

# Meets the needs given, or says how to and fails. Writes only to standard error, and never uses sudo unasked.
require() {
  local missing answer install
  missing=$(missing_packages "$@")
  [ -n "$missing" ] || return 0
  missing=${missing% }
  if ! command -v apt-get >/dev/null; then
    echo "Install what Debian calls: $missing" >&2
    return 1
  fi
  install="apt-get update -qq; DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing"
  if [ "$(id -u)" = 0 ]; then
    echo "Installing $missing" >&2
    sh -c "$install" </dev/null >&2
    return
  fi
  printf "Some system packages are missing. This installs them:\n  sudo sh -c '%s'\n" "$install" >&2
  [ -t 0 ] && read -r -p "Run it now? [y/N] " answer && [[ $answer == [yY]* ]] && sudo sh -c "$install" >&2
}
