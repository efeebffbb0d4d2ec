<case title="A pointer to shared memory does not look corrupt">
  <origin>https://github.com/NVIDIA/numba-cuda/issues/627</origin>
  <stop at="pointed" thread="3">
    <pointee of="first" count="4" is="{41, 46, 51, 56}"/>
    <pointee of="mine">
      <on thread="3" is="56"/>
      <on thread="17" is="126"/>
      <on thread="31" is="196"/>
    </pointee>
    <value of="end[-1]" is="196"/>
    <value of="mine - first" is="3"/>
    <value of="end - first" is="32"/>
    <type of="mine" is="int *"/>
  </stop>
  <stop at="added" thread="3">
    <pointee of="pair" count="2" is="{51, 56}"/>
    <value of="pair[1]">
      <on thread="3" is="56"/>
      <on thread="30" is="196"/>
    </value>
  </stop>
  <output is="status=0"/>
  <output is="result=400"/>
</case>
