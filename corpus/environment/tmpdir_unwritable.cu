// With a TMPDIR that cannot be written, the build fails and names that folder.
__global__ void mark(int *out, int seed) { *out = seed + 1; }

int main() { return 0; }
