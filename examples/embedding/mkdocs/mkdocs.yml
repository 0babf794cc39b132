# In this folder: allot site docs/allot, then mkdocs build.
site_name: Shared computers
theme:
  name: mkdocs
  highlightjs: false
extra_javascript:
  - allot/allot.js
