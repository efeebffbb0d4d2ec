<case title="A write through a generic pointer reaches local, shared and global memory">
  <origin>https://docs.nvidia.com/cuda/cuda-gdb/index.html#release-notes</origin>
  <stop at="combined" thread="3">
    <pointee of="to_local">
      <on thread="3" is="44"/>
      <on thread="31" is="72"/>
    </pointee>
    <pointee of="to_shared">
      <on thread="3" is="144"/>
      <on thread="31" is="172"/>
    </pointee>
    <pointee of="to_global">
      <on thread="3" is="244"/>
      <on thread="31" is="272"/>
    </pointee>
    <set of="*to_local" to="1000" output="result=2020"/>
    <set of="*to_shared" to="2000" output="result=4776"/>
    <set of="*to_global" to="3000" output="result=9332"/>
  </stop>
  <output is="status=0"/>
  <output is="result=1064"/>
</case>
