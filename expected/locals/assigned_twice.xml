<case title="A local that is assigned again, and then never read, is still known to the debugger">
  <stop at="stored" thread="3">
    <value of="lane" is="3"/>
    <value of="twice" is="123"/>
    <type of="once" is="int"/>
  </stop>
  <output is="status=0"/>
  <output is="result=38"/>
</case>
