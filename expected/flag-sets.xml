<!-- docs/toolchains.md describes this file. -->
<flag-sets>
  <flag-set name="debug" default="yes" device="values" flags="-g -G" about="the usual debug build"/>
  <flag-set name="rdc" default="yes" device="values" flags="-g -G -rdc=true" about="relocatable device code"/>
  <flag-set name="ptx" device="values" flags="-g -G" code="-gencode arch=compute_{cc},code=compute_{cc}"
            about="PTX only, which the driver compiles"/>
  <flag-set name="keep" device="values"
            flags="-G -g --keep --keep-dir {keep} -maxrregcount=0 -cudart static -Xptxas -v"
            code="-gencode arch=compute_{cc},code=[sm_{cc},compute_{cc}]"
            about="the flags of the report in which struct and array locals read as zeros"/>
  <flag-set name="few-registers" device="values" flags="-g -G -maxrregcount=24" about="a tight register limit"/>
  <flag-set name="shared-cudart" device="values" flags="-g -G -cudart shared" about="the runtime as a shared library"/>
  <flag-set name="fast-math" device="values" flags="-g -G --use_fast_math" about="fast maths"/>
  <flag-set name="host-o2" device="values" host="nothing" flags="-g -G -O2" about="an optimised host"/>
  <flag-set name="c++20" device="values" flags="-g -G -std=c++20" about="C++20"/>
  <flag-set name="lineinfo" device="lines" flags="-g -lineinfo" about="optimised device code with line numbers"/>
  <flag-set name="dopt" device="lines" flags="-g -G -dopt on" about="optimised device code under -G"/>
  <flag-set name="host-only" device="nothing" control="yes" flags="-g"
            about="the control: no device debug info, so no device value may pass"/>
</flag-sets>
