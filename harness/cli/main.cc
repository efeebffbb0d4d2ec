#include "cli/main.h"

int main(int argc, char **argv) { return warpcheck::run_command_line(argc, argv); }
