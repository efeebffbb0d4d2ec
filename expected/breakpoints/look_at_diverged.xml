<case title="A look at a diverged thread does not make a breakpoint lose its later hits">
  <stop at="added" thread="0" hit="2">
    <value of="round" is="1"/>
  </stop>
  <stop at="added" thread="2" hit="3">
    <value of="round" is="2"/>
  </stop>
  <stop at="stored" thread="31">
    <value of="sum" is="31"/>
  </stop>
  <breakpoint at="added" hits="3"/>
  <breakpoint at="added" hits="3" look-at="2"/>
  <breakpoint at="added" hits="3" look-at="31"/>
  <output is="status=0"/>
  <output is="result=59"/>
</case>
