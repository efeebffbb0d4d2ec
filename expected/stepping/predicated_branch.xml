<case title="Next does not visit a branch that no thread takes, even where it is predicated">
  <stop at="begun" thread="3" optimised="yes">
    <steps order="loose" never="untaken">
      <next to="stored"/>
    </steps>
  </stop>
  <output is="status=0"/>
  <output is="result=200"/>
</case>
