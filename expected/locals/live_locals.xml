<case title="Live locals are not optimized out under -g -G">
  <origin>https://github.com/NVIDIA/nsight-vscode-edition/issues/36</origin>
  <stop at="used" thread="3">
    <value of="lane" is="3"/>
    <value of="early" is="44"/>
    <value of="alias" is="44"/>
    <value of="scale" is="22"/>
    <value of="wide" is="44000000308"/>
    <value of="sum" is="12"/>
    <value of="chosen">
      <on thread="3" is="-41"/>
      <on thread="4" is="41"/>
    </value>
    <value of="mixed" is="22"/>
    <pointee of="slot" is="23"/>
    <value of="seed" is="41"/>
  </stop>
  <output is="status=0"/>
  <output is="result=690"/>
</case>
