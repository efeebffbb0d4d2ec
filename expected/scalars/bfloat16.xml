<case title="A bfloat16 is not decoded as a half">
  <stop at="converted" thread="3">
    <value of="weight">
      <on thread="3" is="44.5"/>
      <on thread="30" is="71.5"/>
    </value>
    <value of="negative" is="-88"/>
    <value of="large" is="46137344" within="10000"/>
    <value of="pair" is="{x = 11, y = -352}"/>
    <value of="raw.x" is="0x4232"/>
    <type of="weight" is="__nv_bfloat16"/>
    <type of="pair" is="__nv_bfloat162"/>
  </stop>
  <output is="status=0"/>
  <output is="result=46153939"/>
</case>
