<case title="A shared array that a function template declares is found by its name">
  <stop at="mirrored" thread="3">
    <value of="cells[28]" is="97"/>
  </stop>
  <output is="status=0"/>
  <output is="result=97"/>
</case>
