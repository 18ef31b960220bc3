fn main() {
    // The known faults are built in.
    println!("cargo::rerun-if-changed=../../reports/faults");
}
