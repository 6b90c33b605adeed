"""What the tools' scripts are given at build time, so that they hold no data of their own."""
