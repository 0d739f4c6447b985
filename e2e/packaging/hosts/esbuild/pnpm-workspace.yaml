# pnpm stops until a host says whether its own esbuild may run an install script.
allowBuilds:
  esbuild: false
