<case title="An enum of the file's scope keeps its name, though a struct has a member of that type">
  <stop at="scored" thread="3">
    <type of="least" is="Grade"/>
  </stop>
  <output is="status=0"/>
  <output is="result=21"/>
</case>
