<case title="A misaligned read is reported on its line and thread">
  <fault is="misaligned-address" at="read" thread="2">
    <value of="header" is="3"/>
    <value of="offset" is="11"/>
    <pointee of="field" is="21"/>
    <value of="field[3]" is="24"/>
  </fault>
</case>
