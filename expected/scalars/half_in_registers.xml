<case title="Half values in registers are not misread">
  <origin>https://docs.nvidia.com/cuda/cuda-gdb/index.html#release-notes</origin>
  <stop at="converted" thread="3">
    <value of="weight">
      <on thread="3" is="44.5"/>
      <on thread="30" is="71.5"/>
    </value>
    <value of="negative" is="-22.25"/>
    <value of="pair" is="{x = 11, y = -352}"/>
    <value of="pair.x">
      <on thread="4" is="11.25"/>
      <on thread="30" is="17.75"/>
    </value>
    <value of="swapped" is="{x = -352, y = 11}"/>
    <value of="raw.x" is="0x5190"/>
    <type of="weight" is="__half"/>
    <type of="pair" is="__half2"/>
  </stop>
  <output is="status=0"/>
  <output is="result=82245"/>
</case>
