<case title="A trivial kernel steps from one line to the next">
  <stop at="first">
    <steps>
      <next to="stored"/>
    </steps>
  </stop>
</case>
