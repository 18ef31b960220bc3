#!/bin/sh
# Packs the release build with its Z3 into target/dist, as an archive and as a .deb. LLVM 22 comes from the system.
set -eu
cd "$(dirname "$0")/.."

program=target/release/ldsmith
version=$($program --version | cut -d ' ' -f 2)
name=ldsmith-$version-$(uname -m)-linux
root=target/dist/root
tree=$root/usr
rm -rf target/dist

# libLLVM may load an older Z3 of its own, which is not the one to pack.
z3=$(readelf -d $program | grep -o 'libz3\.so[.0-9]*')
install -D -m 644 "$(ldd $program | awk -v z3="$z3" '$1 == z3 { print $3 }')" "$tree/lib/ldsmith/$z3"
install -D -s $program $tree/bin/ldsmith
install -D -t $tree/share/ldsmith/scripts scripts/nightly.sh scripts/nightly.sbatch
ln -s ../share/ldsmith/scripts/nightly.sh $tree/bin/ldsmith-nightly
install -D -m 644 -t $tree/share/ldsmith accepted.toml
install -D -m 644 -t $tree/share/ldsmith/reports/faults reports/faults/*.ll
install -D -m 644 -t $tree/share/doc/ldsmith README.md LICENSE
install -D -m 644 -t $tree/share/doc/ldsmith/docs docs/*
install -m 644 /usr/share/doc/libz3-4/copyright $tree/share/doc/ldsmith/LICENSE-Z3
cargo tree --locked --edges normal --prefix none --format '{p}: {l}' |
    grep -v '^ldsmith\|(\*)' | sort -u >$tree/share/doc/ldsmith/LICENSE-CRATES
for completion in bash:bash-completion/completions/ldsmith zsh:zsh/vendor-completions/_ldsmith \
    fish:fish/vendor_completions.d/ldsmith.fish; do
    $program completions "${completion%:*}" | install -D -m 644 /dev/stdin "$tree/share/${completion#*:}"
done

tar -czf "target/dist/$name.tar.gz" --owner=0 --group=0 -C $root --transform "s|^usr|$name|" usr

mkdir $root/DEBIAN
cat >$root/DEBIAN/control <<CONTROL
Package: ldsmith
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: ldsmith
Depends: libllvm22, libstdc++6
Suggests: llvm-22
Section: devel
Priority: optional
Description: differential fuzzer and superoptimizer for LLVM's AMDGPU load/store lowering
CONTROL
dpkg-deb --root-owner-group -Zgzip --build $root target/dist >/dev/null
rm -r $root
ls target/dist/*
