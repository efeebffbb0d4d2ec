<case title="A shared array that a member function declares is found by its name">
  <stop at="mirrored" thread="3">
    <value of="cells[lane]" is="47"/>
    <value of="cells[28]" is="97"/>
  </stop>
  <output is="status=0"/>
  <output is="result=97"/>
</case>
