<case title="Dynamic shared memory is read from its own place, not from the static shared memory beside it">
  <stop at="filled" thread="3">
    <value of="sized_at_launch[0]" is="82"/>
    <value of="sized_at_launch[31 - lane]">
      <on thread="0" is="113"/>
      <on thread="3" is="110"/>
    </value>
    <pointee of="&amp;sized_at_launch[4]" count="3" is="{86, 87, 88}"/>
    <value of="outer_view[5]" is="87"/>
    <pointee of="window" count="3" is="{90, 91, 92}"/>
    <value of="fixed[0]" is="-41"/>
    <value of="fixed[31]" is="-72"/>
    <type of="sized_at_launch[0]" is="int"/>
  </stop>
  <output is="status=0"/>
  <output is="result=220"/>
</case>
