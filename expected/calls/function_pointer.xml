<case title="A function pointer names its target, and a call through it has a full backtrace">
  <origin>https://docs.nvidia.com/cuda/cuda-gdb/index.html#release-notes</origin>
  <stop at="dispatched" thread="3">
    <value of="chosen">
      <on thread="3" is="twice"/>
      <on thread="4" is="negate"/>
    </value>
    <value of="spare" is="nullptr"/>
    <value of="table[0]" is="twice"/>
    <value of="table[1]" is="negate"/>
    <value of="stage.apply" is="negate"/>
    <value of="stage.operand" is="44"/>
    <type of="chosen" is="Operation"/>
    <type of="spare" is="int (*)(int)"/>
  </stop>
  <stop at="negated" thread="3">
    <backtrace>
      <frame function="negate" at="negated"/>
      <frame function="dispatch" at="dispatched"/>
    </backtrace>
    <value of="value" is="44"/>
  </stop>
  <output is="status=0"/>
  <output is="result=43"/>
</case>
