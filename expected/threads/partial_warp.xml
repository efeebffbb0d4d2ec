<case title="A block that does not fill its last warp lists only the threads that exist">
  <stop at="mustered" thread="44">
    <threads count="45"/>
    <lanes active="0-12"/>
    <kernel name="muster" grid="1" block="45"/>
    <value of="blockDim.x" is="45"/>
    <value of="badge">
      <on thread="32" is="265"/>
      <on thread="44" is="349"/>
    </value>
  </stop>
  <stop at="mustered" thread="31">
    <lanes active="0-31"/>
    <value of="badge" is="258"/>
  </stop>
  <output is="status=0"/>
  <output is="result=390"/>
</case>
