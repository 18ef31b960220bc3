name: Prepare a stage of the night
description: Installs ldsmith and the compiler to test, and restores the baseline
runs:
  using: composite
  steps:
    - uses: actions/download-artifact@v4
      with:
        name: start
    # To test your own llc, build or fetch it here, with its llvm-mc beside it, and set LLC to its path.
    - shell: bash
      run: |
        apt-get update -qq
        apt-get install -y -qq --no-install-recommends ./target/dist/*.deb llvm-22 llvm-19
