<case title="Managed memory shows the latest values from the host and from the device">
  <stop at="launched" on="host">
    <pointee of="amounts" count="4" is="{20, 30, 40, 50}"/>
    <value of="balance" is="507"/>
  </stop>
  <stop at="arrived" thread="3">
    <pointee of="amounts" count="4" is="{20, 30, 40, 50}"/>
    <value of="amounts[lane]" is="50"/>
    <value of="balance" is="507"/>
  </stop>
  <stop at="deposited" thread="3">
    <pointee of="amounts" count="4" is="{61, 71, 81, 91}"/>
    <value of="balance" is="568"/>
  </stop>
  <stop at="returned" on="host">
    <pointee of="amounts" count="4" is="{61, 71, 81, 659}"/>
    <value of="balance" is="568"/>
  </stop>
  <output is="status=0"/>
  <output is="result=1227"/>
</case>
