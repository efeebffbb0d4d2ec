<case title="A stream's host function can be debugged on the driver's thread">
  <stop at="reported" on="host">
    <arguments is="data"/>
    <pointee of="progress" is='{stage = "adding", calls = 70}'/>
    <value of="before">
      <on hit="1" is="70"/>
      <on hit="2" is="80"/>
    </value>
    <pointee of="progress->device" memory="device" count="4">
      <on hit="1" is="{41, 42, 43, 44}"/>
      <on hit="2" is="{241, 243, 245, 247}"/>
    </pointee>
  </stop>
  <output is="status=0"/>
  <output is="calls=90"/>
</case>
