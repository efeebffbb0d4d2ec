<case title="Variables in registers are available in JIT-compiled code">
  <origin>https://github.com/NVIDIA/cuda-gdb/issues/20</origin>
  <needs flags="debug"/>
  <build device-code="runtime" libraries="nvrtc cuda"/>
  <stop at="held" thread="3">
    <value of="seed" is="41"/>
    <value of="count">
      <on thread="3" is="44"/>
      <on thread="30" is="71"/>
    </value>
    <value of="debt" is="-44"/>
    <value of="wide" is="4400000000"/>
    <value of="quarter" is="11.5"/>
    <value of="eighth" is="5.5"/>
    <value of="even">
      <on thread="3" is="true"/>
      <on thread="30" is="false"/>
    </value>
    <type of="wide" is="long long"/>
  </stop>
  <output is="compile=0"/>
  <output is="status=0"/>
  <output is="result=4459"/>
</case>
