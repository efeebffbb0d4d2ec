#include <orbit/body.h>

orbit::Body<float> orbit::launch(int stages) { return {100, 1.25F * static_cast<float>(stages)}; }
