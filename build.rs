fn main() {
    // The seed corpus is built in.
    println!("cargo::rerun-if-changed=corpus");
    // Where `make dist` puts Z3.
    println!("cargo::rustc-link-arg-bins=-Wl,-rpath,$ORIGIN/../lib/ldsmith");
}
