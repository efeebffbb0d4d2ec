<case title="A kernel in a shared library can be debugged">
  <build>
    <source file="shared_library/ramp.cu" into="shared"/>
  </build>
  <stop at="launched" on="host" needs-gpu="no">
    <backtrace>
      <frame function="add_ramp" at="launched"/>
      <frame function="main" at="called"/>
    </backtrace>
    <value of="height" is="224"/>
    <value of="slope" is="7"/>
  </stop>
  <stop at="ramped" thread="3">
    <kernel name="ramp" grid="1" block="32"/>
    <value of="slope" is="7"/>
    <value of="rise" is="21"/>
    <value of="ramp_floor" is="500"/>
    <pointee of="out" count="4" is="{41, 42, 43, 44}"/>
  </stop>
  <output is="status=0"/>
  <output is="result=572"/>
</case>
