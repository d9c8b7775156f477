version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - durationcheck
    - errorlint
    - gocheckcompilerdirectives
    - gochecknoinits
    - gocritic
    - intrange
    - nolintlint
    - revive
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    thelper:
      test:
        begin: false
      benchmark:
        begin: false
      tb:
        begin: false
  exclusions:
    presets:
      - std-error-handling # Close, Flush and Fprint may go unchecked
      - common-false-positives

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
