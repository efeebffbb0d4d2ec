// Goes in front of a witness's sources, after WARPCHECK_LABELS, WARPCHECK_THREADS and WARPCHECK_THREAD_NUMBER.
// It must also compile inside a raw string under NVRTC, which has no standard headers.
//
// Each record is one printf between the bytes 036 and 037, so it stays whole and can be cut out of the output:
//   LABEL THREAD COUNT PIECE:TEXT
// PIECE is -1 as a thread arrives, -2 as it leaves, and otherwise the question whose answer TEXT continues.
#ifndef __CUDACC_RTC__
#include <cuda_runtime_api.h>
#include <stdio.h>
#include <stdlib.h>

#include <new>
#endif

#ifdef __CUDACC__
#define WARPCHECK_BOTH __host__ __device__
#else
#define WARPCHECK_BOTH
#endif
#define WARPCHECK_SAY(tag, format, ...) \
  printf("\036%d %d %u %d:" format "\037", (tag).label, (tag).thread, (tag).count, (tag).piece, __VA_ARGS__)

struct __half;
struct __nv_bfloat16;
struct __nv_fp8_e4m3;
struct __nv_fp8_e5m2;

namespace warpcheck_witness {

// clang-format off
template <class A, class B> struct Same { static constexpr bool value = false; };
template <class A> struct Same<A, A> { static constexpr bool value = true; };
template <bool> struct Only {};
template <> struct Only<true> { using type = int; };
template <class T> struct Referent { using type = T; };
template <class T> struct Referent<T &> { using type = T; };
template <class T> struct Unrestricted { using type = T; };
template <class T> struct Unrestricted<T *__restrict__> { using type = T *; };
template <class T> struct Unrestricted<T *const __restrict__> { using type = T *const; };
template <class T> struct Traits { static constexpr bool array = false, pointer = false; };
template <class T> struct Traits<T *> { static constexpr bool array = false, pointer = true; };
template <class T, size_t N> struct Traits<T[N]> { static constexpr bool array = true, pointer = false; };
// clang-format on

struct Caller;

// Thread 0 is the host.
struct State {
  unsigned arrivals[WARPCHECK_LABELS][WARPCHECK_THREADS];
  Caller *innermost[WARPCHECK_THREADS];
};
#if defined(__CUDACC_RDC__)
inline __device__ State device_state;
#elif defined(__CUDACC__)
static __device__ State device_state;
#endif
#ifndef __CUDACC_RTC__
inline State host_state;
inline thread_local Caller *host_innermost;

// For a witness whose reports would not fit the device's default stack or printf buffer.
inline void make_room() {
  cudaDeviceSetLimit(cudaLimitStackSize, 4096);
  cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 64 << 20);
  cudaGetLastError();
}

// Without this option NVRTC takes a generic lambda in a template for host code.
template <auto compile, class Program>
auto compile_for_device(Program program, int count, const char *const *options) {
  const char **more = new const char *[count + 1] { "-default-device" };
  for (int i = 0; i < count; ++i) more[i + 1] = options[i];
  const auto result = compile(program, count + 1, more);
  delete[] more;
  return result;
}

template <int byte, class T>
cudaError_t allocate_poisoned(T **pointer, size_t size) {
  const cudaError_t error = cudaMalloc((void **)pointer, size);
  if (error == cudaSuccess && cudaMemset((void *)*pointer, byte, size) == cudaSuccess) cudaStreamSynchronize(nullptr);
  return error;
}

// Fills a variable that has no initialiser. Members that have a default get it again.
template <class T>
WARPCHECK_BOTH void poison(T &variable, unsigned char byte) {
  if constexpr (Traits<T>::array) {
    for (auto &element : variable) poison(element, byte);
  } else if constexpr (__is_trivial(T) || (__is_aggregate(T) && __is_trivially_copyable(T))) {
    for (size_t i = 0; i < sizeof variable; ++i) ((volatile unsigned char *)&variable)[i] = byte;
    if constexpr (!__is_trivial(T)) new ((void *)&variable) T;
  }
}
#endif

// Negative for a thread that nothing asks about.
WARPCHECK_BOTH inline int thread_number() {
#ifdef __CUDA_ARCH__
  return WARPCHECK_THREAD_NUMBER;
#else
  return 0;
#endif
}

WARPCHECK_BOTH inline Caller *&innermost(int thread) {
#ifdef __CUDA_ARCH__
  return device_state.innermost[thread];
#else
  return host_innermost;
#endif
}

// A debugger stops a whole warp, so the other lanes wait while one reports, and go on together with it.
struct WarpPause {
  unsigned lanes;
#ifdef __CUDA_ARCH__
  WARPCHECK_BOTH __forceinline__ WarpPause() { asm volatile("activemask.b32 %0;" : "=r"(lanes)); }
  WARPCHECK_BOTH __forceinline__ ~WarpPause() { asm volatile("bar.warp.sync %0;" : : "r"(lanes) : "memory"); }
#else
  WARPCHECK_BOTH WarpPause() {}
  WARPCHECK_BOTH ~WarpPause() {}
#endif
};

struct Tag {
  int label, thread;
  unsigned count;
  int piece;

  WARPCHECK_BOTH void say(const char *text) const { WARPCHECK_SAY(*this, "%s", text); }
};

// A call in progress on a labelled line. Through it, a stop further in reads that frame as it is at that moment.
struct Caller {
  int label, thread;
  const void *reader;
  void (*call)(const void *, const Tag &);
  Caller *outer;

  template <class Reader>
  WARPCHECK_BOTH static void call_as(const void *reader, const Tag &tag) {
    (*static_cast<const Reader *>(reader))(tag);
  }
  template <class Reader>
  WARPCHECK_BOTH Caller(int at, const Reader &read) : label(at), reader(&read), call(call_as<Reader>) {
    WarpPause pause;
    thread = thread_number();
    if (thread < 0) return;
    outer = innermost(thread);
    innermost(thread) = this;
  }
  WARPCHECK_BOTH void leave() {
    WarpPause pause;
    if (thread >= 0) innermost(thread) = outer;
    thread = -1;
  }
  WARPCHECK_BOTH ~Caller() { leave(); }
};

struct Arrival : Tag {
  // A thread's arrivals after the first `limit` are silent.
  WARPCHECK_BOTH Arrival(int at, unsigned limit) : Tag{at, thread_number(), 0, -1} {
    if (thread < 0) return;
#ifdef __CUDA_ARCH__
    count = atomicAdd(&device_state.arrivals[label][thread], 1U) + 1;
#else
    count = __atomic_add_fetch(&host_state.arrivals[label][thread], 1U, __ATOMIC_SEQ_CST);
#endif
    if (count > limit) thread = -1;
    if (thread >= 0) send();
  }
  WARPCHECK_BOTH ~Arrival() {
    piece = -2;
    if (thread >= 0) send();
  }

  // What follows may kill the program.
  WARPCHECK_BOTH void send() const {
    say("");
#ifdef __CUDA_ARCH__
    __threadfence_system();
#else
    fflush(stdout);
#endif
  }
  WARPCHECK_BOTH bool asks(int question, int of_thread, unsigned first, unsigned last) {
    piece = question;
    return thread == of_thread && count >= first && count <= last;
  }
  WARPCHECK_BOTH void ask_caller(int at, int nth) const {
    for (const Caller *caller = innermost(thread); caller != nullptr; caller = caller->outer) {
      if (caller->label == at && --nth == 0) return caller->call(caller->reader, *this);
    }
    say("!the thread is not in the call that the backtrace names");
  }
};

// Elements past the last printer share it.
template <class T, class Printer, class... Rest>
WARPCHECK_BOTH void element(const Tag &tag, const T &value, size_t index, Printer printer, Rest... rest) {
  if constexpr (sizeof...(Rest) > 0) {
    if (index > 0) return element(tag, value, index - 1, rest...);
  }
  printer(tag, value);
}

template <class T, size_t N, class... Printers>
WARPCHECK_BOTH void array(const Tag &tag, const T (&values)[N], Printers... printers) {
  tag.say("{");
  for (size_t i = 0; i < N; ++i) element(tag, values[i], i, printers...);
  tag.say("},");
}

// Prints as GDB does, with a comma after each value. A float's type follows it in angle brackets.
struct Plain {
  // By value, so that a bit-field, a packed member or a constant with no address will do.
  template <class T, typename Only<!__is_class(T) && !__is_union(T)>::type = 0>
  WARPCHECK_BOTH void operator()(const Tag &tag, T value) const {
    using Bits = unsigned long long;
    if constexpr (Same<T, bool>::value) {
      tag.say(value ? "true," : "false,");
    } else if constexpr (Same<T, float>::value || Same<T, double>::value) {
      WARPCHECK_SAY(tag, "%.17g <%s>,", double(value), sizeof(T) == 4 ? "float" : "double");
    } else if constexpr (Traits<T>::pointer || Same<T, decltype(nullptr)>::value) {
      WARPCHECK_SAY(tag, "0x%llx <pointer>,", Bits(value));
    } else if constexpr (__is_enum(T)) {
      (*this)(tag, static_cast<__underlying_type(T)>(value));
    } else if constexpr (sizeof(T) > 8) {
      const bool negative = value < 0;
      const Bits low = Bits(value), high = Bits(value >> 64);
      WARPCHECK_SAY(tag, "%s0x%llx%016llx,", negative ? "-" : "", negative ? ~high + (low == 0) : high,
                    negative ? -low : low);
    } else if constexpr (T(-1) < T(0)) {
      WARPCHECK_SAY(tag, "%lld,", static_cast<long long>(value));
    } else {
      WARPCHECK_SAY(tag, "%llu,", Bits(value));
    }
  }
  template <class T, typename Only<Same<T, __half>::value || Same<T, __nv_bfloat16>::value ||
                                   Same<T, __nv_fp8_e4m3>::value || Same<T, __nv_fp8_e5m2>::value>::type = 0>
  WARPCHECK_BOTH void operator()(const Tag &tag, const T &value) const {
    const char *type = Same<T, __half>::value ? "__half" : (sizeof(T) == 2 ? "__nv_bfloat16" : "fp8");
    WARPCHECK_SAY(tag, "%.17g <%s>,", double(float(value)), type);
  }
  template <class T, size_t N>
  WARPCHECK_BOTH void operator()(const Tag &tag, const T (&values)[N]) const {
    array(tag, values, *this);
  }
};

struct Text {
  template <class T>
  WARPCHECK_BOTH void operator()(const Tag &tag, const T &value) const {
    if constexpr (Traits<T>::pointer) {
      if (sizeof *value != 1 || value == nullptr) return Plain()(tag, value);
      tag.say("\"");
      for (T next = value; *next != 0; ++next) WARPCHECK_SAY(tag, "\\%03o", *next & 0xff);
      tag.say("\",");
    } else {
      Plain()(tag, value);
    }
  }
};

// Says the name of T, between = and ].
template <class T>
WARPCHECK_BOTH void say_type(const Tag &tag) {
  WARPCHECK_SAY(tag, "\035%s\035", __PRETTY_FUNCTION__);
}

WARPCHECK_BOTH inline char widens(long long) { return 0; }
WARPCHECK_BOTH inline int widens(...) { return 0; }

template <class T>
WARPCHECK_BOTH bool enumerator(const Tag &tag, T value, T candidate, const char *name) {
  if (value != candidate) return false;
  if constexpr (sizeof(widens(value)) > 1) {
    say_type<T>(tag);
    tag.say("::");
  }
  WARPCHECK_SAY(tag, "%s,", name);
  return true;
}

template <class Declared, class Expected>
WARPCHECK_BOTH void type(const Tag &tag) {
  if (Same<typename Unrestricted<Declared>::type, typename Unrestricted<Expected>::type>::value) tag.say("=");
  say_type<Declared>(tag);
}

template <size_t N, class T>
WARPCHECK_BOTH auto elements(T *first) -> T (&)[N] {
  return *reinterpret_cast<T(*)[N]>(first);
}

template <class T, class Printer>
WARPCHECK_BOTH void from_device(const Tag &tag, const T &object, Printer printer) {
#ifdef __CUDA_ARCH__
  printer(tag, object);
#else
  void *copy = aligned_alloc(alignof(T), sizeof(T));
  const cudaError_t error = cudaMemcpy(copy, (const void *)&object, sizeof(T), cudaMemcpyDeviceToHost);
  if (error == cudaSuccess) {
    printer(tag, *static_cast<const T *>(copy));
  } else {
    WARPCHECK_SAY(tag, "!the program cannot copy from the device here: %s", cudaGetErrorName(cudaGetLastError()));
  }
  free(copy);
#endif
}

}  // namespace warpcheck_witness
