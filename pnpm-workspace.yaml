packages:
  - packages/*
  - apps/*
  - examples/*
  - tooling
# The tools in tooling/package.json are used all over the tree.
shamefullyHoist: true
onlyBuiltDependencies:
  - esbuild
