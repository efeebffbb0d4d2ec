<case title="The two 8-bit float formats are told apart">
  <stop at="converted" thread="3">
    <value of="precise">
      <on thread="3" is="14"/>
      <on thread="1" is="10"/>
    </value>
    <value of="ranged">
      <on thread="3" is="14"/>
      <on thread="2" is="12"/>
    </value>
    <value of="negative" is="-3.5"/>
    <value of="saturated" is="448"/>
    <value of="precise_bits" is="0x56"/>
    <value of="ranged_bits" is="0x4b"/>
    <type of="precise" is="__nv_fp8_e4m3"/>
    <type of="ranged" is="__nv_fp8_e5m2"/>
  </stop>
  <output is="status=0"/>
  <output is="result=630"/>
</case>
