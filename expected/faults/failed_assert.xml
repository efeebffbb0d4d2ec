<case title="A device assert is reported, and does not crash the debugger">
  <origin>https://docs.nvidia.com/cuda/cuda-gdb/index.html#release-notes</origin>
  <fault is="assert" at="asserted" thread="2">
    <kernel name="withdraw" grid="1" block="32"/>
    <value of="stock" is="{30, 20, 10, 40}"/>
    <value of="shortfall" is="7"/>
  </fault>
</case>
