<case title="Members are found past padding, over-alignment and packing">
  <stop at="stored" thread="3">
    <value of="padded" is="{tag = 'p', weight = 44.5, count = 44, total = 44000}"/>
    <value of="aligned" is="{tag = 'a', total = 88000, count = 44}"/>
    <value of="packed[0]" is="{tag = 'x', total = 132000, count = 17}"/>
    <value of="packed[1]" is="{tag = 'y', total = 176000, count = 44}"/>
    <value of="packed[1].total">
      <on thread="0" is="164000"/>
      <on thread="31" is="288000"/>
    </value>
    <value of="sizeof(padded)" is="24"/>
    <value of="sizeof(aligned)" is="64"/>
    <value of="sizeof(packed)" is="14"/>
  </stop>
  <output is="status=0"/>
  <output is="result=308000"/>
</case>
