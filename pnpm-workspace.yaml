packages:
  - packages/*
  - apps/*
onlyBuiltDependencies:
  - esbuild
