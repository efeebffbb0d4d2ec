# Include this in .gitlab-ci.yml, and add a pipeline schedule. The runner needs a GPU, the CUDA Toolkit and warpcheck's
# build dependencies. The baseline is kept in the runner's home, so the tag must pick one machine, with a shell executor.
variables:
  WARPCHECK_ACCEPT:
    value: "no"
    description: With "yes", take the last night as the baseline first

warpcheck-nightly:
  tags: [gpu]
  resource_group: warpcheck-nightly
  timeout: 6h
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule" || $CI_PIPELINE_SOURCE == "web"
  script:
    - cmake -S . -B build -DWARPCHECK_TESTS=OFF
    - cmake --build build --parallel "$(nproc)"
    - if [ "$WARPCHECK_ACCEPT" = yes ]; then build/warpcheck accept "$HOME/warpcheck-nightly/latest"; fi
    - status=0
    - ci/nightly --state "$HOME/warpcheck-nightly" --deadline 5h || status=$?
    - cp -rL "$HOME/warpcheck-nightly/latest" night
    - exit "$status"
  artifacts:
    when: always
    expire_in: 30 days
    paths: [night]
    reports:
      junit: night/junit.xml
