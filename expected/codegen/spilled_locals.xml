<case title="A local that a register limit pushes onto the stack keeps its value">
  <stop at="called" thread="3">
    <value of="half" is="1.5"/>
    <value of="a" is="103"/>
    <value of="j" is="1003"/>
  </stop>
  <output is="status=0"/>
  <output is="result=5537"/>
</case>
