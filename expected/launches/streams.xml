<case title="Kernels in two streams stop in the order that an event gives them">
  <stop at="produced" thread="3">
    <kernel name="produce" grid="1" block="32"/>
    <value of="made" is="44"/>
  </stop>
  <stop at="consumed" thread="3">
    <kernel name="consume" grid="1" block="16"/>
    <lanes active="0-15"/>
    <value of="factor" is="5"/>
    <value of="taken">
      <on thread="3" is="47"/>
      <on thread="15" is="71"/>
    </value>
    <pointee of="values" count="4" is="{41, 42, 43, 44}"/>
  </stop>
  <output is="status=0"/>
  <output is="result=276"/>
</case>
