packages:
  - packages/*
  - apps/*
  - tooling
# The tools in tooling/package.json are used all over the tree. The packaging tests still catch
# an import that a published package has not declared.
shamefullyHoist: true
onlyBuiltDependencies:
  - esbuild
