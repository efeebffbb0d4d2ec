// With a host compiler newer than the toolkit supports, the build fails and says so.
__global__ void mark(int *out, int seed) { *out = seed + 1; }

int main() { return 0; }
