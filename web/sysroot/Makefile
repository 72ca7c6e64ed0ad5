# The headers and libraries that a student's C or C++ program meets in the page: Emscripten's C
# library for 64 bits, GCC 12's C++ library, and the sources in this folder.
out := ../../build/sysroot
usr := $(out)/usr
gcc := $(out)/libstdc++-v3
emscripten := $(shell em-config EMSCRIPTEN_ROOT)
theirs := $(shell em-config CACHE)/sysroot

# As in src/run/worker/clang.ts.
target := -O2 --target=wasm64-unknown-emscripten -nostdlibinc -fvisibility=hidden -D_GNU_SOURCE \
          -U__INT64_TYPE__ -D__INT64_TYPE__=long
cc := $(shell em-config LLVM_ROOT)/clang $(target) -isystem $(usr)/include -isystem $(usr)/include/musl
cxx := $(shell em-config LLVM_ROOT)/clang++ -isystem $(usr)/include/c++ $(filter-out %/clang,$(cc)) \
       -fwasm-exceptions -fsized-deallocation

own := $(patsubst %,$(usr)/lib/%.o,$(basename $(wildcard *.c *.cpp)))
all: $(own) $(usr)/lib/libstdc++.a

# In order of preference, where two have the same name.
libraries := printf_long_double c stubs compiler_rt-legacysjlj c++abi-legacyexcept unwind-legacyexcept
# The settings of Debian's libstdc++ that do not hold here.
absent := HAVE_(AS_SYMVER_DIRECTIVE|SYMVER_\w+|LINUX_\w+|SYS_SDT_H|TLS|ARC4RANDOM|GETS|LIBINTL_H)
absent := $(absent)|SYMVER\w*|X86_\w+|USE_(NLS|FLOAT128|DECIMAL_FLOAT|WCHAR_T|UCHAR_C8\w+|PTHREAD_\w+_CLOCK\w+)
generic := $(gcc)/config/os/generic

$(out)/headers: Makefile assertions.h glibc.sed $(shell find include -type f)
	embuilder --wasm64 build $(addprefix lib,$(libraries))
	rm -rf $(out) && mkdir -p $(usr)/lib $(usr)/include/musl $(out)/old $(out)/new
	cp $(libraries:%=$(theirs)/lib/wasm64-emscripten/lib%.a) $(usr)/lib
	emstrip --strip-debug $(usr)/lib/*.a
	cp -r $(emscripten)/system/lib/libc/musl/include/* $(addprefix $(theirs)/include/,bits wasi emscripten) \
	  $(usr)/include/musl
	cp -r include/* $(usr)/include
	cd $(usr)/include/musl && sed -Ei -f $(CURDIR)/glibc.sed bits/stdint.h \
	  $(addsuffix .h,ctype limits math sched semaphore stdio stdlib string time unistd)
	tar xf /usr/src/gcc-12/gcc-12*.tar.xz -C $(out) --strip-components=1 --touch --wildcards \
	  '*/libstdc++-v3/src' '*/libstdc++-v3/config' '*/libstdc++-v3/libsupc++'
	cp -r /usr/include/c++/12 $(usr)/include/c++
	cp -r /usr/include/$$(gcc -dumpmachine)/c++/12/* $(usr)/include/c++
	cd $(usr)/include/c++ && sed -Ei '/^# *define _GLIBCXX_($(absent))\b/d' bits/c++config.h
	tee -a $(addprefix $(usr)/include/c++/,bits/c++config.h debug/assertions.h debug/debug.h) \
	  <assertions.h >/dev/null
	cp $(generic)/*.h $(gcc)/config/locale/generic/*_members.h $(gcc)/config/cpu/generic/opt/bits/* \
	  $(usr)/include/c++/bits
	cp $(gcc)/config/cpu/generic/opt/ext/* $(usr)/include/c++/ext
	cp $(gcc)/config/locale/generic/c_locale.h $(usr)/include/c++/bits/c++locale.h
	for on in 0 1; do echo "extern inline const bool __asserts = $$on;" >$(usr)/include/c++/asserts$$on.h; done
	cat $^ >$@

$(usr)/lib/%.o: %.c page.h checks.h $(out)/headers
	$(cc) -Wall -Werror -fno-builtin -isystem $(emscripten)/system/lib -c $< -o $@
$(usr)/lib/%.o: %.cpp $(out)/headers
	$(cxx) -Wall -Werror -c $< -o $@

# The parts of libstdc++ that contest programs reach, each with the standard that GCC builds it in.
# Some are built for both of its kinds of string, the old and the new.
members := $(patsubst %,config/locale/generic/%_members,collate messages monetary numeric)
98 := $(members) $(addprefix config/,io/basic_file_stdio locale/generic/c_locale \
        locale/generic/codecvt_members locale/generic/time_members) \
      $(addprefix src/c++98/,allocator-inst codecvt compatibility complex_io cow-istream-string globals_io \
        ios_failure ios_init ios_locale istream istream-string list locale locale_facets misc-inst \
        stdexcept streambuf tree valarray)
11 := config/os/generic/ctype_configure_char config/locale/generic/ctype_members \
      src/c++98/locale_init src/c++98/localename \
      $(addprefix src/c++11/,chrono codecvt cow-locale_init cow-shim_facets cow-stdexcept \
        cow-string-inst ctype cxx11-ios_failure cxx11-locale-inst cxx11-shim_facets cxx11-stdexcept \
        debug ext11-inst fstream-inst functexcept functional hash_c++0x hashtable_c++0x ios ios-inst \
        iostream-inst istream-inst limits locale-inst ostream-inst placeholders random regex \
        shared_ptr snprintf_lite sstream-inst streambuf-inst string-inst string-io-inst system_error)
17 := src/c++17/ostream-inst src/c++17/string-inst libsupc++/hash_bytes libsupc++/vterminate
20 := src/c++20/sstream-inst
objects = $(patsubst %,$(out)/new/%.o,$(1))
$(foreach year,98 11 17 20,$(eval $(call objects,$($(year))): flags := -std=gnu++$(year)))
$(call objects,$(addprefix src/c++,98/locale_init 98/localename 11/codecvt 11/limits)): flags += -fchar8_t
$(out)/old/%.o: flags := -std=gnu++98 -D_GLIBCXX_USE_CXX11_ABI=0

compile = mkdir -p $(@D) && $(cxx) -w -D_GLIBCXX_USE_WEAK_REF=0 -include asserts0.h \
          $(flags) -I$(gcc)/libsupc++ -c $(gcc)/$*.cc -o $@
$(out)/new/%.o: $(out)/headers
	@$(compile)
$(out)/old/%.o: $(out)/headers
	@$(compile)

$(usr)/lib/libstdc++.a: $(call objects,$(98) $(11) $(17) $(20)) $(members:%=$(out)/old/%.o)
	@rm -f $@ && emar qcs $@ $^
